"""The games as other libraries take them. Each adapter needs its extra, and desktop Python."""
