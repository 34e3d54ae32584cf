"""All that the page keeps: collections whose values merge in any order, and their formats."""
