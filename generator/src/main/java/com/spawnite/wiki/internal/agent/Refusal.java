package com.spawnite.wiki.internal.agent;

/** A call that cannot be answered. Its message tells the caller what to do instead. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Refusal(String message) {
    super(message, null, false, false);
  }
}
