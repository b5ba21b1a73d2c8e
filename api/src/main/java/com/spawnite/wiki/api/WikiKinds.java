package com.spawnite.wiki.api;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** The kinds that a game registers in code. Safe to use from several threads. */
public final class WikiKinds {
  private final List<Registration> registrations = new CopyOnWriteArrayList<>();

  /** Starts with no kinds. */
  public WikiKinds() {}

  /**
   * Adds a kind, in place of any earlier or built-in kind of the same name.
   *
   * @return a handle whose {@code close} undoes this, so that the earlier kind shows again
   */
  public Registration registerWikiKind(WikiKind kind) {
    Registration registration = new Registration(requireNonNull(kind, "kind"));
    registrations.add(registration);
    return registration;
  }

  /**
   * Returns the latest kind of each name, in the order in which the names were first registered.
   */
  public List<WikiKind> kinds() {
    Map<String, WikiKind> latest = new LinkedHashMap<>();
    for (Registration registration : registrations) {
      latest.put(registration.name, registration.kind);
    }
    return List.copyOf(latest.values());
  }

  /** Undoes one registration. */
  public final class Registration implements AutoCloseable {
    private final WikiKind kind;
    private final String name;

    private Registration(WikiKind kind) {
      this.kind = kind;
      // Asked now, so that a name that throws fails its caller and not some later build.
      this.name = requireNonNull(kind.name(), "name() returned null");
    }

    @Override
    public void close() {
      registrations.remove(this);
    }
  }
}
