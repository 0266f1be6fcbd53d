"""The pages. A dashboard takes a `DashboardRequest` and returns its sections."""
