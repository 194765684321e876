"""Hold'em's starting hands as the bots rate them."""

BEST_FIRST = """
AA KK QQ JJ AKs TT AQs AKo AJs 99 AQo KQs ATs 88 AJo KJs 77 KQo A9s QJs KTs ATo 66 QTs JTs A8s 55
KJo A7s K9s A5s T9s 44 A4s J9s Q9s A6s QJo 33 A3s KTo A9o 98s A2s 22 T8s K8s JTo QTo Q8s J8s K7s K6s
87s 97s A8o K5s T7s 76s K4s 65s 86s Q7s J7s Q6s K3s T9o 54s K2s K9o Q5s 75s 96s A7o A5o J9o T6s Q4s
Q9o J6s A4o 85s 64s Q3s J5s A6o 53s Q2s J4s A3o 95s 98o T8o 74s 43s T5s J3s A2o T4s K8o 63s J2s 84s
Q8o J8o 87o T3s 52s K7o T2s 97o 94s K6o 42s 93s 76o T7o 73s 92s K5o 65o 32s 86o K4o 62s 83s 82s J7o
Q7o 54o Q6o 75o K3o 96o Q5o 72s K2o T6o Q4o 64o 85o J6o 53o J5o Q3o Q2o 95o J4o 43o 74o T5o 63o J3o
T4o 84o J2o 52o T3o 94o T2o 42o 73o 93o 32o 92o 62o 83o 82o 72o
"""
