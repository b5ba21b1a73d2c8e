package com.spawnite.wiki.internal.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The elements that are open while a page is written. Markdown's own are well nested. Those that
 * the author opens and closes with tags need not be, so each is closed with the Markdown element
 * around it at the latest, and a closing tag reaches only what the page itself has opened.
 */
final class OpenElements {
  private final FragmentBuilder out;
  private final Outline outline;
  private final List<Element> stack = new ArrayList<>();
  private int authored;
  private int waiting;

  /** One open element. Its name is null if it comes from Markdown syntax and not from a tag. */
  private static final class Element {
    final @Nullable String name;
    final String closer;
    final @Nullable Runnable onClose;
    boolean closed;

    Element(@Nullable String name, String closer, @Nullable Runnable onClose) {
      this.name = name;
      this.closer = closer;
      this.onClose = onClose;
    }

    boolean isOneOf(Set<String> names) {
      return name != null && names.contains(name);
    }
  }

  OpenElements(FragmentBuilder out, Outline outline) {
    this.out = out;
    this.outline = outline;
  }

  int depth() {
    return stack.size();
  }

  /** Returns how many of the open elements the author has opened with tags. */
  int authored() {
    return authored;
  }

  /** Enters an element that comes from Markdown syntax. Its opening tag is already written. */
  void enter(String closer) {
    stack.add(new Element(null, closer, null));
  }

  void enter(Runnable onClose) {
    stack.add(new Element(null, "", onClose));
  }

  /** Leaves the innermost Markdown element, and closes whatever is still open inside it. */
  void leave() {
    int own = stack.size() - 1;
    while (stack.get(own).name != null) {
      own--;
    }
    closeFrom(own);
    for (int i = own - 1; waiting > 0 && i >= 0 && stack.get(i).name != null; i--) {
      if (stack.get(i).closed) {
        closeFrom(i);
      }
    }
  }

  /** Opens an element that the author wrote as a tag. Its opening tag is already written. */
  void open(String name, String closer, @Nullable Runnable onClose) {
    stack.add(new Element(name, closer, onClose));
    authored++;
  }

  /**
   * Closes the innermost tag of this name, and returns false if there is none. If a Markdown
   * element is still open inside the tag, the tag is closed when that element is left.
   */
  boolean close(String name) {
    boolean reachable = true;
    for (int i = stack.size() - 1; authored > 0 && i >= 0; i--) {
      Element element = stack.get(i);
      reachable &= element.name != null;
      if (name.equals(element.name) && !element.closed) {
        element.closed = true;
        waiting++;
        if (reachable) {
          closeFrom(i);
        }
        return true;
      }
    }
    return false;
  }

  /**
   * Closes what is open inside the innermost tag with one of these names. Returns false, and closes
   * nothing, if there is no such tag inside the innermost Markdown element.
   */
  boolean closeInside(Set<String> names) {
    for (int i = stack.size() - 1; i >= 0 && stack.get(i).name != null; i--) {
      if (names.contains(stack.get(i).name)) {
        closeFrom(i + 1);
        return true;
      }
    }
    return false;
  }

  /** Returns the innermost element's name, which is empty unless a tag opened the element. */
  String innermost() {
    String name = stack.isEmpty() ? null : stack.get(stack.size() - 1).name;
    return name == null ? "" : name;
  }

  boolean isAnyOpen(Set<String> names) {
    return authored > 0 && stack.stream().anyMatch(element -> element.isOneOf(names));
  }

  /** Returns whether every open element has one of these names. */
  boolean areAll(Set<String> names) {
    return stack.stream().allMatch(element -> element.isOneOf(names));
  }

  /** Closes the element at this depth, and all inside it. */
  void closeFrom(int depth) {
    while (stack.size() > depth) {
      Element element = stack.remove(stack.size() - 1);
      authored -= element.name == null ? 0 : 1;
      waiting -= element.closed ? 1 : 0;
      outline.closeDownTo(stack.size());
      out.raw(element.closer);
      if (element.onClose != null) {
        element.onClose.run();
      }
    }
  }
}
