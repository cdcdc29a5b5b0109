"""Accuracy against noise."""


def draw_chart(path, levels_db, percentages_by_name):
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for marker, (name, percentages) in zip("os^Dv", percentages_by_name.items(), strict=False):
        axes.plot(levels_db, percentages, marker=marker, label=name)
    axes.set(
        title="Real coffee orders in kitchen noise",
        xlabel="speech above noise (dB)",
        ylabel="orders with every slot right (%)",
        xticks=levels_db,
        ylim=(None, 101),
    )
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path, dpi=110)
