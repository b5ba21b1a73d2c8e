package com.spawnite.wiki.internal.release;

/** What this release calls itself in the files that it writes. */
public final class Product {
  public static final String VERSION = "0.1.0";

  /** The newest format of sites and bundles that this release reads, and the one that it writes. */
  public static final int FORMAT_VERSION = 1;

  private Product() {}
}
