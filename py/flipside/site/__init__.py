"""Desktop Python only: fetches the runtime, builds the static site and serves it."""
