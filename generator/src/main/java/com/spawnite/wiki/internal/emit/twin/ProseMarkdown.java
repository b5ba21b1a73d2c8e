package com.spawnite.wiki.internal.emit.twin;

import com.spawnite.wiki.internal.emit.WidgetOutput;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.PageNode;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Tree;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.markdown.Fragment;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.scan.Chars;
import com.spawnite.wiki.internal.path.OutputPath;
import com.spawnite.wiki.internal.text.MarkdownText;
import com.spawnite.wiki.internal.view.page.Summaries;
import com.spawnite.wiki.internal.view.table.Cell;
import com.spawnite.wiki.internal.view.table.ComparisonTable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a page's Markdown with its holes filled as plain Markdown. */
public record ProseMarkdown(Wiki wiki) {

  void write(PageNode page, Fragment markdown, TwinWriter twin) {
    twin.block();
    boolean atStart = true;
    for (Fragment.Part part : markdown.parts()) {
      if (part instanceof Hole hole) {
        fill(page, hole, twin);
      } else if (part instanceof Fragment.Text text) {
        twin.raw(text.text().substring(atStart ? Chars.skipRun(text.text(), 0, '\n') : 0));
      }
      atStart = false;
    }
  }

  public static void table(ComparisonTable table, List<EntryNode> rows, TwinWriter twin) {
    twin.raw("| ").text(table.kind().singularTitle());
    table.columns().forEach(column -> twin.raw(" | ").text(column));
    twin.raw(" |\n|").raw(" --- |".repeat(table.columns().size() + 1)).raw("\n");
    for (EntryNode row : rows) {
      twin.raw("| ").link(table.label(row), twin.address(row, null));
      for (String column : table.columns()) {
        Cell cell = table.cell(row, column);
        twin.raw(" | ").text(cell.links().isEmpty() ? cell.text() : "");
        for (int i = 0; i < cell.links().size(); i++) {
          twin.raw(i == 0 ? "" : ", ").link(cell.links().get(i));
        }
      }
      twin.raw(" |\n");
    }
  }

  /** Writes a list of entries, band by band, each with what it needs. */
  public static void tree(Tree tree, TwinWriter twin) {
    for (Tree.Part part : tree.parts()) {
      for (int band = 0; band < part.bands().size(); band++) {
        String title = part.bands().get(band);
        if (!title.isEmpty()) {
          twin.raw("- **").text(title).raw("**\n");
        }
        for (Tree.Item item : part.items()) {
          if (item.band() == band) {
            twin.raw(title.isEmpty() ? "- " : "  - ").link(item.entry());
            String needs = part.needsOf(item);
            if (!needs.isEmpty()) {
              twin.raw(" (").text(tree.relation() + ": " + needs).raw(")");
            }
            twin.raw("\n");
          }
        }
      }
    }
    tree.unconnected().forEach(entry -> twin.raw("- ").link(entry).raw("\n"));
  }

  /** Returns where a link leads from a twin, or null where it leads nowhere. */
  static @Nullable String address(@Nullable Target target, TwinWriter twin) {
    if (target instanceof Target.Internal internal) {
      return twin.address(internal.node(), internal.anchor());
    }
    if (target instanceof Target.Asset asset) {
      return twin.address(asset.url(), asset.anchor());
    }
    if (target instanceof Target.Listing listing) {
      return twin.address(listing.url().equals(OutputPath.HOME) ? Twins.HOME : listing.url(), null);
    }
    String web = target instanceof Target.File file ? file.webUrl() : null;
    String elsewhere = target instanceof Target.External external ? external.url() : web;
    return elsewhere == null ? null : MarkdownText.destination(elsewhere);
  }

  private void fill(PageNode page, Hole hole, TwinWriter twin) {
    Target target = page.target(hole);
    String address = address(target, twin);
    if (hole instanceof Hole.Link link) {
      twin.raw(address != null ? address : nowhere(link.destination()));
    } else if (hole instanceof Hole.Media media) {
      twin.raw(address != null ? address : nowhere(media.destination()));
    } else if (hole instanceof Hole.WikiLink link) {
      twin.link(label(link.label(), link.target(), link.anchor(), target), address);
    } else if (hole instanceof Hole.Embed embed) {
      boolean isMedium = address != null && !(target instanceof Target.Internal);
      twin.raw(isMedium ? "!" : "")
          .link(label(null, embed.target(), embed.anchor(), target), address);
    } else if (target instanceof WidgetOutput widget) {
      nested(twin, () -> widget.markdown(twin));
    } else if (target instanceof Target.Broken broken) {
      twin.raw("*(").text(broken.reason()).raw(")*");
    }
  }

  /** Players are not told the address of what was left out. */
  private String nowhere(String destination) {
    return wiki.edition().isForPlayers() ? "#" : MarkdownText.destination(destination);
  }

  private static String label(
      @Nullable String given, String written, @Nullable String anchor, Target target) {
    if (given != null) {
      return given;
    }
    if (written.isEmpty()) {
      return Objects.requireNonNullElse(anchor, "");
    }
    return target instanceof Target.Internal internal
        ? internal.node().title()
        : Summaries.unlinked(written, target);
  }

  /** Writes a block on lines of its own, inside the list item or the quote that holds its hole. */
  private static void nested(TwinWriter twin, Runnable block) {
    StringBuilder out = twin.out;
    int start = out.length();
    block.run();
    if (out.indexOf("\n", start) < 0) {
      return;
    }
    String newLine =
        "\n"
            + out.substring(out.lastIndexOf("\n", start - 1) + 1, start).replaceAll("[^>\\t]", " ");
    String lines = out.substring(start).replace("\n", newLine);
    out.setLength(start);
    out.append(lines);
  }
}
