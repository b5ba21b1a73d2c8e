package com.spawnite.wiki.internal.graph.link;

import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.KindNode;
import com.spawnite.wiki.internal.graph.Node;
import com.spawnite.wiki.internal.graph.Target;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.internal.graph.query.EntryIndex;
import com.spawnite.wiki.internal.markdown.Hole;
import com.spawnite.wiki.internal.markdown.scan.WidgetSyntax;
import com.spawnite.wiki.internal.problem.Code;
import com.spawnite.wiki.internal.text.Nearest;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** A directive by which a page reads from the wiki's data. */
public abstract class Widget extends WidgetSyntax {
  protected Widget(String example, String... options) {
    super(example, options);
  }

  /**
   * Returns a {@link Target.Shown}, or what the context gives for a fault. Called from several
   * threads.
   */
  protected abstract Target resolve(Hole.Widget hole, Context context);

  /** The wiki, as one hole sees it. */
  public record Context(Wiki wiki, EntryIndex entries, LinkContext at) {
    /** Reports a fault, and returns the target that stands for it. */
    public Target broken(Code code, String message, Supplier<String> hint) {
      return at.broken(code, message, hint);
    }

    /** Finds an entry. An empty id stands for the one whose page this is. */
    public Target withEntry(String id, Function<EntryNode, Target> use) {
      if (id.isEmpty()) {
        List<Node> owners =
            at.page().owner() != null ? List.of(at.page().owner()) : at.page().documents();
        return !owners.isEmpty() && owners.get(0) instanceof EntryNode own
            ? use.apply(own)
            : at.broken(
                Code.UNKNOWN_ENTRY,
                "this is not an entry's page, so the entry must be named",
                () -> "add [kind:name] after the directive's name");
      }
      EntryNode entry = entries.find(id);
      if (entry == null && entries.named(id).size() == 1) {
        entry = entries.named(id).get(0);
      }
      return entry != null
          ? use.apply(entry)
          : at.broken(Code.UNKNOWN_ENTRY, "there is no entry " + id, () -> entries.hint(id));
    }

    /** Finds the kind that is a hole's subject. */
    public Target withKind(Hole.Widget hole, Function<KindNode, Target> use) {
      KindNode kind = entries.kind(hole.subject());
      if (kind != null) {
        return use.apply(kind);
      }
      List<String> names = wiki.allKinds().stream().map(KindNode::name).toList();
      String example = "name a kind, as in " + hole.syntax().example;
      Supplier<String> hint = () -> new Nearest(names).hint(hole.subject(), example);
      return broken(Code.UNKNOWN_ENTRY, "there is no kind " + hole.subject(), hint);
    }
  }
}
