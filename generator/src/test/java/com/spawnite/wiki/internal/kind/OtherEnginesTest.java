package com.spawnite.wiki.internal.kind;

import static org.assertj.core.api.Assertions.assertThat;

import com.spawnite.wiki.api.EntryId;
import com.spawnite.wiki.internal.graph.Edge;
import com.spawnite.wiki.internal.graph.EntryNode;
import com.spawnite.wiki.internal.graph.Wiki;
import com.spawnite.wiki.testing.Game;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Registries that are shaped nothing like the thirteen fit with no code. */
class OtherEnginesTest {
  @TempDir Path temp;

  private static List<String> edges(List<Edge> edges) {
    return edges.stream().map(edge -> edge.relation().title() + " " + edge.node().id()).toList();
  }

  private static EntryNode entry(Wiki wiki, String id) {
    return wiki.entry(EntryId.parse(id).orElseThrow());
  }

  @Test
  void pluginsUseOneAnotherAndHaveMethodsAsParts() {
    Game game =
        Game.in(temp)
            .write("plugins/net.json", "{methods: {send: {params: ['text']}}}")
            .write(
                "plugins/chat.json",
                "{uses: ['net'], methods: {say: {description: 'Speaks.'}, mute: {}}}")
            .write("plugins/guild.json", "{uses: ['chat']}")
            .write(
                "wiki.yml",
                """
                kinds:
                  plugin:
                    from: plugins/*.json
                    omit: [methods]
                    links: [{ at: uses, kind: plugin, relation: uses }]
                  method:
                    from: plugins/*.json
                    records: methods.*
                    fields: { name: "{$file}.{$key}", title: $key }
                    parent: { at: $file, kind: plugin }
                relations: { uses: used by }
                """);
    assertThat(game.problems()).isEmpty();
    EntryNode chat = entry(game.wiki(), "plugin:chat");
    assertThat(edges(chat.links())).containsExactly("Uses plugin:net");
    assertThat(edges(chat.backlinks())).containsExactly("Used by plugin:guild");
    assertThat(chat.parts()).extracting(EntryNode::title).containsExactly("mute", "say");
  }

  @Test
  void aScriptingGraphsNodesHavePortsAndEvents() {
    Game game =
        Game.in(temp)
            .write(
                "graph/nodes.yml",
                """
                nodes:
                  - type: flow/delay
                    label: Delay
                    emits: [elapsed]
                    ports:
                      - { id: seconds, direction: in, valueType: float }
                      - { id: done, direction: out, valueType: flow }
                  - type: logic/branch
                    ports: [{ id: done, direction: out, valueType: flow }]
                valueTypes: [float, flow]
                """)
            .write("registries/events.json", "{elapsed: {}}")
            .write(
                "wiki.yml",
                """
                kinds:
                  node:
                    from: graph/nodes.yml
                    records: nodes.*
                    fields: { name: type, title: label }
                    omit: [ports]
                    links: [{ at: emits.*, kind: event, relation: emits }]
                  port:
                    from: graph/nodes.yml
                    records: nodes.*.ports.*
                    fields: { name: "{$parent.type}.{id}", title: id }
                    parent: { at: $parent.type, kind: node }
                    links: [{ at: valueType, kind: type, relation: carries }]
                  type: { from: graph/nodes.yml, records: valueTypes }
                relations: { emits: emitted by, carries: carried by }
                """);
    assertThat(game.problems()).isEmpty();
    Wiki wiki = game.wiki();
    assertThat(entry(wiki, "node:flow/delay").parts())
        .extracting(EntryNode::name)
        .containsExactly("flow/delay.done", "flow/delay.seconds");
    assertThat(edges(entry(wiki, "event:elapsed").backlinks()))
        .containsExactly("Emitted by node:flow/delay");
    assertThat(edges(entry(wiki, "type:flow").backlinks()))
        .containsExactly("Carried by port:flow/delay.done", "Carried by port:logic/branch.done");
  }
}
