"""Reads the public headers into api.json, and writes each binding's declarations from that."""
