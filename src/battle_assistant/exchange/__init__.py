"""What passes between the players and their GM."""
