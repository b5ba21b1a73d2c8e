package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.path.OutputPath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One link of the sidebar, of the breadcrumbs, or to the previous or next page.
 *
 * @param icon a kind's name, or what else it leads to; empty for no icon
 * @param note a count, or an empty string
 * @param link what it opens in place of {@code url}, such as an address elsewhere
 */
public record NavItem(
    String label,
    OutputPath url,
    String icon,
    String note,
    boolean current,
    List<NavItem> children,
    @Nullable Target link) {

  public NavItem(
      String label,
      OutputPath url,
      String icon,
      String note,
      boolean current,
      List<NavItem> children) {
    this(label, url, icon, note, current, children, null);
  }

  public static NavItem of(String label, OutputPath url) {
    return new NavItem(label, url, "", "", false, List.of());
  }
}
