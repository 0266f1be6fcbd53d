"""The pages about rounds and cuts."""
