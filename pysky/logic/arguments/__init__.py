"""The arguments that several techniques share. Each turns a scene into thoughts, and takes the plainest it finds."""
