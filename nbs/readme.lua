-- index.ipynb links to its neighbours, and the README that is made from it lies one folder up.
local function from_above(target)
  local stays = target:match("^%a+:") or target:match("^#") or target:match("^index_files/")
  return stays and target or "nbs/" .. target
end

if quarto.doc.is_format("gfm") then
  return {{
    Link = function(link) link.target = from_above(link.target) return link end,
    Image = function(image) image.src = from_above(image.src) return image end,
  }}
end
