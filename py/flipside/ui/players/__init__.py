"""Who sits in a seat, whether their result counts, their rating and statistics. No storage."""
