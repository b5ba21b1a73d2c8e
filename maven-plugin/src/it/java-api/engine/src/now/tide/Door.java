package tide;

/** A way in. */
public class Door {
  /** Opens it. */
  public void open(int force) {}
}
