"""Many battles to statistics, charts and reports."""
