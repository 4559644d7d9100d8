-- Replaces typescript-to-lua's Array.sort, which calls table.sort: JavaScript keeps equal items in order.
local function __TS__ArraySort(items, compare)
    local count, width, left = #items, 1, {}
    while width < count do
        for start = 1, count - width, 2 * width do
            table.move(items, start, start + width - 1, 1, left)
            local from, right, to = 1, start + width, start
            while from <= width do
                if right <= count and right < start + 2 * width and compare(nil, left[from], items[right]) > 0 then
                    items[to], right = items[right], right + 1
                else
                    items[to], from = left[from], from + 1
                end
                to = to + 1
            end
        end
        width = 2 * width
    end
    return items
end
