"""Visits every board of a box: in ranges, on threads or a cluster, into a store, or by sampling."""
