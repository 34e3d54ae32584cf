"""What the games' trainers share. Their inner loops are C, and none of it ships."""
