package com.spawnite.wiki.internal.kind.builtin;

import com.spawnite.wiki.internal.value.Firsts;

/** What the site does for a built-in kind's entries beyond what it does for any entry. */
public enum KindRole {
  PLAIN,
  /** The running one shows the world's entity tree as its parts. */
  SCENE,
  /** It is drawn as a state diagram, and its property {@code world} is its state at run time. */
  STATE_MACHINE,
  /** A row of the entity tree that has its name links to it. */
  TREE_ROW;

  /** Returns a kind's role, which is the same whether a registry or a dump lists its entries. */
  public static KindRole of(String kind) {
    KindRole role = Firsts.of(RegistryKind.ALL, it -> it.name().equals(kind) ? it.role() : null);
    return role == null ? PLAIN : role;
  }
}
