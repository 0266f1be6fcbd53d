"""Spreadsheets: results tables and rosters in, and rows out."""
