"""Sunrise Sunset on the page."""
