package tide;

/** A way in. */
public class Door {}
