package com.spawnite.wiki.internal.emit.html;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.path.Percent;
import com.spawnite.wiki.internal.text.Html;
import org.jspecify.annotations.Nullable;

/** Writes links as one page of the site sees them. */
public record Links(Wiki wiki, OutputPath here) {
  private static final String NEW_TAB = " target=\"_blank\" rel=\"noopener\"";

  /** Returns the address of a file of the site, safe in an attribute. */
  public String to(OutputPath url, @Nullable String anchor) {
    return anchor != null && url.equals(here)
        ? "#" + Percent.encodeAnchor(anchor)
        : here.linkTo(url, anchor);
  }

  /** Returns a target's address, not yet escaped, or null where it has none. */
  public @Nullable String address(@Nullable Target target) {
    if (target instanceof Target.Internal internal) {
      return to(internal.node().url(), internal.anchor());
    } else if (target instanceof Target.Listing listing) {
      return to(listing.url(), null);
    } else if (target instanceof Target.Asset asset) {
      return to(asset.url(), asset.anchor());
    } else if (target instanceof Target.External external) {
      return external.url();
    }
    return null;
  }

  /** Returns the picture that stands beside an entry's title, or nothing if it has none. */
  public String picture(EntryNode entry) {
    String address = address(entry.image());
    return address == null
        ? ""
        : "<img alt=\"\" loading=\"lazy\" src=\"" + Html.escape(address) + "\">";
  }

  /** Returns the attributes that make an {@code <a>} open a target, with a space before each. */
  public @Nullable String attributes(@Nullable Target target) {
    if (target instanceof Target.File file) {
      // The dev server finds an engine's file by the engine's name.
      String path = Html.attribute("data-file", file.path().value());
      path +=
          file.source().equals(wiki.primary())
              ? ""
              : Html.attribute("data-foreign", file.source().name());
      String url = file.webUrl();
      return url == null
          ? " role=\"button\" tabindex=\"0\"" + path
          : Html.attribute("href", url) + NEW_TAB + path;
    }
    String address = address(target);
    String tab = target instanceof Target.External ? NEW_TAB : "";
    return address == null ? null : Html.attribute("href", address) + tab;
  }
}
