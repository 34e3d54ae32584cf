"""Python that the build copies into the site, to run in the browser before anything else."""
