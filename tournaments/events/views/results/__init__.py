"""The pages about matches, their results and their logs."""
