using System.Text;

namespace KillerSudoku;

public sealed partial class Puzzle
{
    /// <summary>Gives the puzzle as text. This fails if the format cannot hold one of its rules.</summary>
    public string Write(Format format) => Text((nint handle, byte[] text, nuint capacity, out nuint length) =>
        Native.Write(handle, (int)format, text, capacity, out length));

    /// <summary>Gives a field of the puzzle's description, or "" if it has none.</summary>
    public string GetInfo(Info field) => Text((nint handle, byte[] text, nuint capacity, out nuint length) =>
        Native.GetInfo(handle, (int)field, text, capacity, out length));

    /// <summary>Sets a field of the puzzle's description, or clears it with "".</summary>
    public void SetInfo(Info field, string text)
    {
        byte[] bytes = Native.Utf8(text);
        solver.Change(handle => Native.SetInfo(handle, (int)field, bytes, bytes.Size()));
    }

    /// <summary>Draws the puzzle, and any grid of further digits, such as the solution.</summary>
    public string Render(Picture picture, byte[]? grid = null) =>
        Text((nint handle, byte[] text, nuint capacity, out nuint length) =>
            Native.Render(handle, (int)picture, grid, grid.Size(), text, capacity, out length));

    /// <summary>Draws the puzzle as SVG, with any line to go under it and any grid of further digits.</summary>
    public string RenderSvg(Look look = Look.None, string? caption = null, byte[]? grid = null)
    {
        byte[] line = Native.Utf8(caption ?? "");
        return Text((nint handle, byte[] text, nuint capacity, out nuint length) =>
            Native.RenderSvg(handle, (uint)look, line, line.Size(), grid, grid.Size(), text, capacity, out length));
    }

    /// <summary>Gives a colour number for each cage, such that cages which touch differ.</summary>
    public int[] GetCageColors() => List<int>(Native.GetCageColors);

    /// <summary>
    /// Lists the loops that run inside the edge of a cage, one for each part and each hole. The inset
    /// is from 0 to below 0.5 cells. A loop has the cage on its right, and its last corner joins its first.
    /// </summary>
    public IReadOnlyList<Corner[]> GetCageOutline(int cage, double inset)
    {
        var corners = List((nint handle, double[] numbers, nuint capacity, out nuint length) =>
            Native.GetCageOutline(handle, cage, inset, numbers, capacity, out length))
            .Pairs((x, y) => new Corner(x, y));
        List<Corner[]> loops = [];
        for (int first = 0; first < corners.Length;)
        {
            // The library ends a loop by repeating its first corner.
            int repeat = Array.IndexOf(corners, corners[first], first + 1);
            loops.Add(corners[first..repeat]);
            first = repeat + 1;
        }
        return loops;
    }

    private string Text(Call.Writer<byte> write) => Encoding.UTF8.GetString(List(write));
}
