package com.spawnite.wiki.internal.markdown;

import com.spawnite.wiki.internal.markdown.scan.PageSource;
import com.spawnite.wiki.internal.problem.Code;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Gives out the ids of one page, and makes sure that none is used twice. */
final class PageIds {
  private static final String SITE_PREFIX = "sw:";

  private final PageSource page;
  private final Set<String> taken = new LinkedHashSet<>();
  private final Set<String> reserved = new HashSet<>();
  private final Map<String, Integer> repeats = new HashMap<>();

  PageIds(PageSource page) {
    this.page = page;
  }

  /** Reserves an id that the author uses later in the page, so that no generated id takes it. */
  void reserve(String id) {
    reserved.add(id);
  }

  /** Takes this id. If it is in use, adds {@code -1}, {@code -2} and so on, as GitHub does. */
  String unique(String wanted) {
    String id = wanted;
    while (reserved.contains(id) || !taken.add(id)) {
      id = wanted + "-" + repeats.merge(wanted, 1, Integer::sum);
    }
    return id;
  }

  /** Takes an id that the author chose. If it is not available, reports why and returns false. */
  boolean claim(String id, int at) {
    if (id.startsWith(SITE_PREFIX)) {
      String why = "starts with '" + SITE_PREFIX + "', as only the site's own may";
      return refuse(id, why, "choose another id", at);
    }
    return taken.add(id)
        || refuse(id, "is already used on this page", "give one of the two another id", at);
  }

  private boolean refuse(String id, String why, String hint, int at) {
    page.report(Code.DUPLICATE_ID, at, "the id '" + id + "' " + why, hint);
    return false;
  }

  Set<String> all() {
    return Collections.unmodifiableSet(taken);
  }
}
