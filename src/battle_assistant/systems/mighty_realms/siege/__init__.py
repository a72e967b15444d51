"""What only sieges have: the shop, the fortress, the artillery and the relief force."""
