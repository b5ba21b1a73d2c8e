package com.spawnite.wiki.internal.view.page;

import com.spawnite.wiki.internal.path.OutputPath;
import java.util.List;

/**
 * One link of the sidebar, of the breadcrumbs, or to the previous or next page.
 *
 * @param icon a kind's name, or what else it leads to; empty for no icon
 * @param note a count, or an empty string
 */
public record NavItem(
    String label,
    OutputPath url,
    String icon,
    String note,
    boolean current,
    List<NavItem> children) {

  public static NavItem of(String label, OutputPath url) {
    return new NavItem(label, url, "", "", false, List.of());
  }
}
