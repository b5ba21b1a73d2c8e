package com.spawnite.wiki.internal.agent;

import com.spawnite.wiki.internal.text.Words;
import com.spawnite.wiki.internal.value.Json;
import com.spawnite.wiki.internal.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cuts replies into pages that an agent's client will take whole. */
final class Paging {
  /** The characters of one page, which leaves room for the note and the protocol's escapes. */
  static final int LENGTH = 20_000;

  private static final int LONGEST_STRING = 1000;

  private Paging() {}

  /** Returns one page of a text, cut between lines where it can be. */
  static String text(String text, int page) {
    List<Integer> starts = new ArrayList<>(List.of(0));
    for (int start = 0; text.length() - start > LENGTH; starts.add(start)) {
      int limit = start + LENGTH;
      int line = text.substring(limit - LENGTH / 2, limit).lastIndexOf('\n');
      int whole = Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
      start = line >= 0 ? limit - LENGTH / 2 + line + 1 : whole;
    }
    int count = check(page, starts.size());
    String part =
        text.substring(starts.get(page - 1), page < count ? starts.get(page) : text.length());
    String more = page < count ? " " + next(page) : "";
    return count == 1 ? part : part + "\n[Page " + page + " of " + count + "." + more + "]";
  }

  /**
   * Returns one page of a JSON object, itself such an object: its lists of objects are shared out
   * among the pages, and its other fields are on each.
   */
  static String json(Map<String, ?> reply, int page, String advice) {
    Map<String, @Nullable Object> shown = new LinkedHashMap<>();
    int current = 1;
    int filled = 0;
    for (Map.Entry<String, ?> field : reply.entrySet()) {
      List<Object> onPage = new ArrayList<>();
      for (Object whole : Values.list(field.getValue())) {
        Map<String, @Nullable Object> item = Values.object(whole);
        int length = Json.compact(item).length();
        if (length > LENGTH) {
          item = shortened(item);
          length = Json.compact(item).length();
        }
        if (filled > 0 && filled + length > LENGTH) {
          current++;
          filled = 0;
        }
        filled += length + 1;
        if (current == page) {
          onPage.add(item);
        }
      }
      shown.put(field.getKey(), field.getValue() instanceof List ? onPage : field.getValue());
    }
    if (check(page, current) > 1) {
      shown.put("page", page);
      shown.put("pageCount", current);
    }
    if (page < current) {
      shown.put("next", (next(page) + " " + advice).strip());
    }
    return Json.compact(shown);
  }

  /** Leaves out the long fields of an item that no page could hold, and names them. */
  private static Map<String, @Nullable Object> shortened(Map<String, @Nullable Object> item) {
    Map<String, @Nullable Object> kept = new LinkedHashMap<>(item);
    kept.values().removeIf(value -> Json.compact(value).length() > LONGEST_STRING);
    List<String> left = item.keySet().stream().filter(key -> !kept.containsKey(key)).toList();
    kept.put("omitted", "Too long for this reply: " + String.join(", ", left) + ". Use read_wiki.");
    return kept;
  }

  static String next(int page) {
    return "Call again with page=" + (page + 1) + " for more.";
  }

  static int check(int page, int count) {
    if (page < 1 || page > count) {
      throw new ToolException(
          "There is no page %s: this reply has %s, counted from 1."
              .formatted(page, Words.count(count, "page")));
    }
    return count;
  }
}
