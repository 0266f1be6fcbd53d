"""Auditing a log copied from jinteki.net."""
