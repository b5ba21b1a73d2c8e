# Godot games. The preset's code adds a kind for each class of the game's scripts.
relations:
  needs: used in
  makes: made by
  requires: leads to
