package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.problem.Code;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The ids of one page, each given out once. */
final class PageIds {
  private static final String SITE_PREFIX = "sw:";

  private final PageSource page;
  private final Set<String> taken = new LinkedHashSet<>();
  private final Set<String> reserved = new HashSet<>();
  private final Map<String, Integer> repeats = new HashMap<>();

  PageIds(PageSource page) {
    this.page = page;
  }

  /** Keeps an id that the author chose further down from being made up for something else. */
  void reserve(String id) {
    reserved.add(id);
  }

  /**
   * Takes this id or, as GitHub does, the first free one of {@code id-1}, {@code id-2} and so on.
   */
  String unique(String wanted) {
    String id = wanted;
    while (reserved.contains(id) || !taken.add(id)) {
      int repeat = repeats.getOrDefault(wanted, 0) + 1;
      repeats.put(wanted, repeat);
      id = wanted + "-" + repeat;
    }
    return id;
  }

  /** Takes an id that the author chose, or reports why it cannot be had and returns false. */
  boolean claim(String id, int at) {
    if (id.startsWith(SITE_PREFIX)) {
      page.report(
          Code.DUPLICATE_ID,
          at,
          "the id '" + id + "' starts with '" + SITE_PREFIX + "', as only the site's own may",
          "choose another id");
      return false;
    }
    if (!taken.add(id)) {
      page.report(
          Code.DUPLICATE_ID,
          at,
          "the id '" + id + "' is already used on this page",
          "give one of the two another id");
      return false;
    }
    return true;
  }

  Set<String> all() {
    return Collections.unmodifiableSet(taken);
  }
}
