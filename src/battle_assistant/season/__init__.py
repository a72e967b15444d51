"""A campaign over its rounds, in any rule system: what was decided, and what follows from it."""
