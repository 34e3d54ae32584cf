"""The page. All but `browser` is plain Python, and is tested without one."""
