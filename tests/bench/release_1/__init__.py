"""Release 1's solid bot, frozen as a yardstick. Do not improve it: a test pins its moves.

It is `engine/bots` of that release without the other styles and tournaments. It shares only the rules with today's
bots, and knows only the games of its day: high hands, with no draw and no fixed limit.
"""
