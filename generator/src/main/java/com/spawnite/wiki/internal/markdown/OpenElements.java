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

  /** One open element; one of Markdown's own has no name. */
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

  /** Enters one of Markdown's own elements, whose opening has been written. */
  void enter(String closer) {
    stack.add(new Element(null, closer, null));
  }

  void enter(Runnable onClose) {
    stack.add(new Element(null, "", onClose));
  }

  /** Leaves the nearest of Markdown's own elements, and closes whatever is open inside it. */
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

  /** Opens an element of the author's, whose opening has been written. */
  void open(String name, String closer, @Nullable Runnable onClose) {
    stack.add(new Element(name, closer, onClose));
    authored++;
  }

  /**
   * Closes the author's nearest element of this name: at once or, where one of Markdown's own is
   * open inside it, when that is left. Returns false where there is none.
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
   * Closes what is open inside the nearest element with one of these names. Returns false, and
   * closes nothing, where there is none short of one of Markdown's own.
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

  /** Returns the innermost element's name, or an empty one where it is not the author's. */
  String innermost() {
    String name = stack.isEmpty() ? null : stack.get(stack.size() - 1).name;
    return name == null ? "" : name;
  }

  boolean isAnyOpen(Set<String> names) {
    for (int i = 0; authored > 0 && i < stack.size(); i++) {
      String name = stack.get(i).name;
      if (name != null && names.contains(name)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether nothing is open but elements of these names. */
  boolean areAll(Set<String> names) {
    for (Element element : stack) {
      if (element.name == null || !names.contains(element.name)) {
        return false;
      }
    }
    return true;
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
