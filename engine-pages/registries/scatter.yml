pineTall: { url: engine/pine-tall.glb }
boulder: { url: engine/boulder.glb }
