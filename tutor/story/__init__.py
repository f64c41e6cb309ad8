"""A proof as frames, trees and hints, in the order in which they are told."""
