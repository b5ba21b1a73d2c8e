package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.internal.read.Datum;
import com.spawnite.wiki.internal.read.Source;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One registration: a name in a registry, what it is registered as, and by whom. */
public record Registered(String name, Datum data, Source origin) {
  public Datum get(String key) {
    return data.get(key);
  }

  /** Returns all of it, but for the keys that any registration may have. */
  Map<String, @Nullable Object> ownData() {
    Map<String, @Nullable Object> own = new LinkedHashMap<>(data.object());
    own.keySet().removeAll(List.of("description", "wiki", "source", "$schema"));
    return own;
  }

  /** Returns something registered inside this one, under the name {@code plugin.name}. */
  Registered member(Datum member) {
    return new Registered(name + "." + member.key(), member, origin);
  }
}
