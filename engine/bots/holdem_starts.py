"""Hold'em's starting hands as the bots rate them. Made by `fifthstreet holdem_starts`."""

BEST_FIRST = """
AA KK QQ JJ TT AKs 99 AQs AJs KQs AKo 88 KJs ATs AQo QJs KTs KQo AJo QTs 77 JTs A9s KJo ATo A8s K9s
QJo Q9s 66 KTo A7s J9s T9s A5s QTo JTo A6s A4s K8s A9o A3s Q8s K7s J8s 55 T8s A2s 98s A8o K9o K6s
K5s Q9o J9o Q7s A7o T9o J7s 44 K4s 87s T7s 97s Q6s A5o K3s A6o K8o Q5s A4o K2s 76s Q8o Q4s 86s 33
J6s A3o T8o J8o T6s K7o 96s Q3s 98o J5s A2o 65s Q2s J4s K6o 75s 22 85s 54s J3s T5s 95s K5o Q7o J2s
87o J7o T4s 64s 97o T7o K4o Q6o T3s 74s 53s 84s K3o T2s 94s Q5o 76o 43s K2o 86o 63s 93s Q4o J6o T6o
96o 92s 73s 52s 83s J5o Q3o 65o 82s 42s 75o Q2o 62s J4o 54o 85o 32s 72s 95o T5o J3o 64o T4o J2o 74o
T3o 53o 84o T2o 94o 43o 63o 93o 92o 73o 52o 83o 82o 42o 62o 32o 72o
"""
