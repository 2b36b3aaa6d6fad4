"""Long work shared out: here, on local cores, or on a Dask cluster."""
