"""Printed text and pictures, which the site has only where its owner has loaded them."""
