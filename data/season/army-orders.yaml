# The campaign's own figures. They are no part of the pack that a single encounter is decided by.

# Where one army was on the field first: under these orders an army avoids the encounter,
avoiding_orders: [r]
# and under these the first keeps the field where both would otherwise withdraw.
holding_orders: [v]

# The rows of the pack's `pairings` in which two armies learn no more of each other.
unseen_pairings: [r-r]

# All sealed sheets of a round have one length, so that it tells nothing: so many bytes for the
# basic orders, and so many for each special order up to the limit. More than 2700 fit no code.
room: {armies: 400, special_order: 330, most: 1620}
