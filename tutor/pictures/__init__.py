"""What a picture shows: a position as a scene, and a scene as a drawing."""
