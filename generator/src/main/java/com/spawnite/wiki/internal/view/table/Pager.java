package com.spawnite.wiki.internal.view.table;

import com.spawnite.wiki.internal.path.OutputPath;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The links between the pages of a long table or list, which are counted from 1. */
public record Pager(int number, int count, IntFunction<OutputPath> urls) {
  /** A link, named by its message's key. It has no address where it leads nowhere. */
  public record Step(String message, @Nullable OutputPath url) {}

  public List<Step> steps() {
    return List.of(
        step("first", 1),
        step("previous", number - 1),
        step("next", number + 1),
        step("last", count));
  }

  private Step step(String message, int to) {
    return new Step(message, to != number && to >= 1 && to <= count ? urls.apply(to) : null);
  }
}
