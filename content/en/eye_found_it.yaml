title: Eye Found It
